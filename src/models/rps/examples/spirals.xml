<?xml version="1.0" encoding="UTF-8"?>
<simulation version="1" type="rps">
  <title>Spirals</title>
  <author>Lifemesh</author>
  <description>Paper covers rock, scissors cut paper and rock blunts scissors. Wherever all three meet, a spiral starts to turn.</description>
  <grid width="150" height="100" edges="toroidal" neighborhood="moore"/>
  <parameters>
    <parameter name="states" value="3"/>
    <parameter name="threshold" value="33"/>
  </parameters>
  <random seed="1">
    <state name="1" percent="33.3"/>
    <state name="2" percent="33.3"/>
  </random>
</simulation>
