<?xml version="1.0" encoding="UTF-8"?>
<simulation version="1" type="async-life">
  <title>One cell at a time</title>
  <author>Lifemesh</author>
  <description>The rule is Conway’s, but cells take turns in a random order. Nothing flies or blinks: the soup sets into a maze of stripes.</description>
  <grid width="96" height="64" edges="toroidal"/>
  <parameters>
    <parameter name="scheme" value="random"/>
  </parameters>
  <random seed="1">
    <state name="alive" percent="50"/>
  </random>
</simulation>
