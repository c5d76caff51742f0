<?xml version="1.0" encoding="UTF-8"?>
<simulation version="1" type="ants">
  <title>Short-lived ants</title>
  <author>Lifemesh</author>
  <description>The ants of Panait and Luke’s paper look only ahead, follow one another in file, avoid crowds and die after 500 steps. Their trails outlive them.</description>
  <grid width="100" height="100" edges="finite"/>
  <parameters>
    <parameter name="preset" value="paper"/>
  </parameters>
  <cells>
    <cell x="74" y="74" width="3" height="3" state="nest"/>
    <cell x="24" y="24" width="3" height="3" state="food"/>
  </cells>
</simulation>
