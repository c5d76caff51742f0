<?xml version="1.0" encoding="UTF-8"?>
<simulation version="1" type="wator">
  <title>Open ocean</title>
  <author>Lifemesh</author>
  <description>Sharks thrive where fish are many, eat them, and starve. On the graph, each rise of the sharks follows that of the fish.</description>
  <grid width="100" height="100" edges="toroidal" neighborhood="vonNeumann"/>
  <parameters>
    <parameter name="fishBreed" value="3"/>
    <parameter name="sharkBreed" value="10"/>
    <parameter name="starve" value="3"/>
  </parameters>
  <random seed="1">
    <state name="fish" count="3000"/>
    <state name="shark" count="300"/>
  </random>
</simulation>
