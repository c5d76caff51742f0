<?xml version="1.0" encoding="UTF-8"?>
<simulation version="1" type="life">
  <title>Glider gun</title>
  <author>Lifemesh</author>
  <description>Bill Gosper’s gun of 1970 fires a glider every 30 generations, for ever. It was the first pattern known to grow without end.</description>
  <grid edges="unbounded"/>
  <parameters>
    <parameter name="rule" value="B3/S23"/>
  </parameters>
  <patterns>
    <pattern name="gun">
      <row>000000000000000000000000100000000000</row>
      <row>000000000000000000000010100000000000</row>
      <row>000000000000110000001100000000000011</row>
      <row>000000000001000100001100000000000011</row>
      <row>110000000010000010001100000000000000</row>
      <row>110000000010001011000010100000000000</row>
      <row>000000000010000010000000100000000000</row>
      <row>000000000001000100000000000000000000</row>
      <row>000000000000110000000000000000000000</row>
    </pattern>
    <pattern name="eater">
      <row>1100</row>
      <row>1010</row>
      <row>0010</row>
      <row>0011</row>
    </pattern>
  </patterns>
  <insert pattern="gun" x="0" y="0"/>
</simulation>
