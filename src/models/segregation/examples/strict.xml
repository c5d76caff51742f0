<?xml version="1.0" encoding="UTF-8"?>
<simulation version="1" type="segregation">
  <title>A strict preference</title>
  <author>Lifemesh</author>
  <description>When everyone wants 70% of their neighbours alike, the town churns for a long time, and then parts into districts with empty borders.</description>
  <grid width="120" height="80" edges="toroidal" neighborhood="moore"/>
  <parameters>
    <parameter name="threshold" value="70"/>
  </parameters>
  <colors>
    <color state="a" shape="square"/>
    <color state="b" shape="square"/>
  </colors>
  <random seed="1">
    <state name="a" percent="45"/>
    <state name="b" percent="45"/>
  </random>
</simulation>
