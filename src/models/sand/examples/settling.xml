<?xml version="1.0" encoding="UTF-8"?>
<simulation version="1" type="sand">
  <title>Mud settles</title>
  <author>Lifemesh</author>
  <description>Sand and water start mixed. The sand sinks through the water and heaps up on the shelves, and the water finds its level.</description>
  <grid width="96" height="72" edges="finite"/>
  <parameters>
    <parameter name="slide" value="true"/>
  </parameters>
  <random seed="1" x="0" y="0" width="96" height="34">
    <state name="sand" percent="35"/>
    <state name="water" percent="40"/>
  </random>
  <patterns>
    <pattern name="shelf">
      <row>11111111111111</row>
    </pattern>
    <pattern name="cup">
      <row>1000000001</row>
      <row>1000000001</row>
      <row>1000000001</row>
      <row>1111111111</row>
    </pattern>
  </patterns>
  <insert pattern="shelf" x="10" y="44"/>
  <insert pattern="cup" x="42" y="42"/>
  <insert pattern="shelf" x="70" y="48"/>
</simulation>
