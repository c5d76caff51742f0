<?xml version="1.0" encoding="UTF-8"?>
<simulation version="1" type="life">
  <title>Brian’s Brain</title>
  <author>Lifemesh</author>
  <description>Brian Silverman’s rule: a cell fires beside exactly two that are firing, and then must rest. Almost everything flies.</description>
  <grid width="150" height="100" edges="toroidal"/>
  <parameters>
    <parameter name="rule" value="/2/3"/>
  </parameters>
  <random seed="5" x="55" y="30" width="40" height="40">
    <state name="alive" percent="30"/>
  </random>
</simulation>
