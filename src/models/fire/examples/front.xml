<?xml version="1.0" encoding="UTF-8"?>
<simulation version="1" type="fire">
  <title>Will it cross?</title>
  <author>Lifemesh</author>
  <description>Every tree beside the fire catches. With 61% of the ground wooded, the front just finds a way across; below 59% it seldom does.</description>
  <grid width="150" height="100" edges="finite" neighborhood="vonNeumann"/>
  <parameters>
    <parameter name="probCatch" value="1"/>
  </parameters>
  <random seed="1">
    <state name="tree" percent="61"/>
  </random>
  <cells>
    <cell x="0" y="0" width="1" height="100" state="burning"/>
  </cells>
</simulation>
