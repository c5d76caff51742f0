<?xml version="1.0" encoding="UTF-8"?>
<simulation version="1" type="life">
  <title>Maze</title>
  <author>Lifemesh</author>
  <description>Cells that survive with one to five neighbours grow from a small seed into corridors, until they meet the walls.</description>
  <grid width="120" height="80" edges="finite"/>
  <display speed="30" gridLines="false"/>
  <parameters>
    <parameter name="rule" value="B3/S12345"/>
  </parameters>
  <colors>
    <color state="alive" value="#7a5cf0" shape="square"/>
  </colors>
  <random seed="4" x="54" y="34" width="12" height="12">
    <state name="alive" count="60"/>
  </random>
</simulation>
