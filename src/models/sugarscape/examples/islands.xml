<?xml version="1.0" encoding="UTF-8"?>
<simulation version="1" type="sugarscape">
  <title>Rich and poor islands</title>
  <author>Lifemesh</author>
  <description>Three islands lie in a desert, and the dead are replaced by newcomers. The Gini figure on the graph shows how unequal wealth becomes.</description>
  <grid width="60" height="40" edges="finite"/>
  <parameters>
    <parameter name="preset" value="replacement"/>
  </parameters>
  <random seed="1">
    <state name="agent" count="160"/>
  </random>
  <cells layer="capacity">
    <cell x="3" y="3" width="26" height="34" value="1"/>
    <cell x="8" y="9" width="16" height="22" value="2"/>
    <cell x="35" y="3" width="22" height="15" value="1"/>
    <cell x="39" y="6" width="14" height="9" value="3"/>
    <cell x="38" y="24" width="18" height="13" value="2"/>
    <cell x="42" y="27" width="10" height="7" value="4"/>
  </cells>
</simulation>
