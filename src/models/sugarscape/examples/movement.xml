<?xml version="1.0" encoding="UTF-8"?>
<simulation version="1" type="sugarscape">
  <title>Two hills of sugar</title>
  <author>Lifemesh</author>
  <description>Four hundred agents look for sugar. Those who see little or eat much soon starve, and about 224 live on.</description>
  <grid width="50" height="50" edges="toroidal"/>
  <parameters>
    <parameter name="preset" value="movement"/>
  </parameters>
  <random seed="1">
    <state name="agent" count="400"/>
  </random>
</simulation>
