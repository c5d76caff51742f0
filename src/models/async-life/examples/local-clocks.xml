<?xml version="1.0" encoding="UTF-8"?>
<simulation version="1" type="async-life">
  <title>A gun without a clock</title>
  <author>Lifemesh</author>
  <description>Cells wake at random, but each waits for any neighbour that is behind it. The gun looks ragged, and still fires perfect gliders.</description>
  <grid width="72" height="48" edges="finite"/>
  <parameters>
    <parameter name="scheme" value="local-clock"/>
    <parameter name="order" value="picks"/>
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
    <pattern name="glider">
      <row>010</row>
      <row>001</row>
      <row>111</row>
    </pattern>
  </patterns>
  <insert pattern="gun" x="4" y="4"/>
</simulation>
