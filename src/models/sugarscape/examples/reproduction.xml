<?xml version="1.0" encoding="UTF-8"?>
<simulation version="1" type="sugarscape">
  <title>Generations</title>
  <author>Lifemesh</author>
  <description>Agents grow old, and have children when they can afford them. Watch vision rise and metabolism fall on the graph.</description>
  <grid width="50" height="50" edges="toroidal"/>
  <parameters>
    <parameter name="preset" value="reproduction"/>
  </parameters>
  <colors>
    <color state="agent" shape="person"/>
  </colors>
  <random seed="1">
    <state name="agent" percent="16"/>
  </random>
</simulation>
