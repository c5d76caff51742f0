<?xml version="1.0" encoding="UTF-8"?>
<simulation version="1" type="table">
  <title>Byl’s loop</title>
  <author>Lifemesh</author>
  <description>John Byl’s loop of 1989 has only twelve cells, and copies itself in 25 generations.</description>
  <grid edges="unbounded"/>
  <parameters>
    <parameter name="rule" value="Byl-Loop"/>
  </parameters>
  <patterns>
    <pattern name="byl loop">
      <row>0220</row>
      <row>2312</row>
      <row>2342</row>
      <row>0250</row>
    </pattern>
  </patterns>
  <insert pattern="byl loop" x="0" y="0"/>
</simulation>
