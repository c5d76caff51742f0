<?xml version="1.0" encoding="UTF-8"?>
<simulation version="1" type="table">
  <title>Chou and Reggia’s first loop</title>
  <author>Lifemesh</author>
  <description>Six cells with no sheath, from 1993. The first copy comes after 13 generations.</description>
  <grid edges="unbounded"/>
  <parameters>
    <parameter name="rule" value="Chou-Reggia-1"/>
  </parameters>
  <patterns>
    <pattern name="chou reggia 1 loop">
      <row>1100</row>
      <row>3411</row>
    </pattern>
  </patterns>
  <insert pattern="chou reggia 1 loop" x="0" y="0"/>
</simulation>
