<?xml version="1.0" encoding="UTF-8"?>
<simulation version="1" type="wator">
  <title>A small lagoon</title>
  <author>Lifemesh</author>
  <description>The sea is small enough to watch each animal. It is also small enough that the sharks may one day die out by bad luck.</description>
  <grid width="44" height="28" edges="toroidal" neighborhood="vonNeumann"/>
  <parameters>
    <parameter name="fishBreed" value="3"/>
    <parameter name="sharkBreed" value="10"/>
    <parameter name="starve" value="3"/>
  </parameters>
  <colors>
    <color state="fish" shape="fish"/>
    <color state="shark" shape="shark"/>
  </colors>
  <random seed="3">
    <state name="fish" percent="35"/>
    <state name="shark" percent="5"/>
  </random>
</simulation>
