<?xml version="1.0" encoding="UTF-8"?>
<simulation version="1" type="fire">
  <title>Growth and lightning</title>
  <author>Lifemesh</author>
  <description>Trees grow back and lightning is rare. The forest keeps itself near the density at which fires of every size occur.</description>
  <grid width="160" height="110" edges="toroidal" neighborhood="vonNeumann"/>
  <parameters>
    <parameter name="probCatch" value="1"/>
    <parameter name="probGrow" value="0.01"/>
    <parameter name="probLightning" value="2e-05"/>
  </parameters>
  <random seed="7">
    <state name="tree" percent="45"/>
  </random>
</simulation>
