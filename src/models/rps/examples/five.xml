<?xml version="1.0" encoding="UTF-8"?>
<simulation version="1" type="rps">
  <title>Five in a circle</title>
  <author>Lifemesh</author>
  <description>With five states and a lower threshold, the noise gives way to broad turning bands.</description>
  <grid width="150" height="100" edges="toroidal" neighborhood="moore"/>
  <parameters>
    <parameter name="states" value="5"/>
    <parameter name="threshold" value="25"/>
  </parameters>
  <colors>
    <color state="0" value="#264653"/>
    <color state="1" value="#2a9d8f"/>
    <color state="2" value="#e9c46a"/>
    <color state="3" value="#f4a261"/>
    <color state="4" value="#e76f51"/>
  </colors>
  <random seed="1">
    <state name="1" percent="20"/>
    <state name="2" percent="20"/>
    <state name="3" percent="20"/>
    <state name="4" percent="20"/>
  </random>
</simulation>
