<?xml version="1.0" encoding="UTF-8"?>
<simulation version="1" type="life">
  <title>Soup on a torus</title>
  <author>Lifemesh</author>
  <description>A third of the cells start alive. What leaves one edge comes back at the other, so gliders fly until they hit something.</description>
  <grid width="96" height="64" edges="toroidal"/>
  <parameters>
    <parameter name="rule" value="B3/S23"/>
  </parameters>
  <colors>
    <color state="alive" shape="circle"/>
  </colors>
  <random seed="12">
    <state name="alive" percent="33"/>
  </random>
</simulation>
