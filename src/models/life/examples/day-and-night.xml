<?xml version="1.0" encoding="UTF-8"?>
<simulation version="1" type="life">
  <title>Day and night between mirrors</title>
  <author>Lifemesh</author>
  <description>In this rule live and dead cells behave alike, so continents of each form and erode. The edges are mirrors, to which the continents cling.</description>
  <grid width="150" height="100" edges="mirror"/>
  <parameters>
    <parameter name="rule" value="B3678/S34678"/>
  </parameters>
  <colors>
    <color state="dead" value="#1d2250"/>
    <color state="alive" value="#ffd166"/>
  </colors>
  <random seed="3">
    <state name="alive" percent="50"/>
  </random>
</simulation>
