<?xml version="1.0" encoding="UTF-8"?>
<simulation version="1" type="table">
  <title>Chou and Reggia’s second loop</title>
  <author>Lifemesh</author>
  <description>At five cells it is the smallest of these loops, and copies itself in 15 generations.</description>
  <grid edges="unbounded"/>
  <parameters>
    <parameter name="rule" value="Chou-Reggia-2"/>
  </parameters>
  <patterns>
    <pattern name="chou reggia 2 loop">
      <row>110</row>
      <row>341</row>
    </pattern>
  </patterns>
  <insert pattern="chou reggia 2 loop" x="0" y="0"/>
</simulation>
