<?xml version="1.0" encoding="UTF-8"?>
<simulation version="1" type="rps">
  <title>Droplets and demons</title>
  <author>Lifemesh</author>
  <description>Twelve states, each beaten by a single neighbour. Droplets grow in the noise, until square spirals take over everything.</description>
  <grid width="150" height="100" edges="toroidal" neighborhood="vonNeumann"/>
  <parameters>
    <parameter name="states" value="12"/>
    <parameter name="threshold" value="25"/>
  </parameters>
  <colors>
    <color state="0" value="#30123b"/>
    <color state="1" value="#4145ab"/>
    <color state="2" value="#4675ed"/>
    <color state="3" value="#39a2fc"/>
    <color state="4" value="#1bcfd4"/>
    <color state="5" value="#24eca6"/>
    <color state="6" value="#a4fc3b"/>
    <color state="7" value="#f3c63a"/>
    <color state="8" value="#fe9b2d"/>
    <color state="9" value="#f36315"/>
    <color state="10" value="#c42503"/>
    <color state="11" value="#7a1450"/>
  </colors>
  <random seed="1">
    <state name="1" count="1250"/>
    <state name="2" count="1250"/>
    <state name="3" count="1250"/>
    <state name="4" count="1250"/>
    <state name="5" count="1250"/>
    <state name="6" count="1250"/>
    <state name="7" count="1250"/>
    <state name="8" count="1250"/>
    <state name="9" count="1250"/>
    <state name="10" count="1250"/>
    <state name="11" count="1250"/>
  </random>
</simulation>
