<?xml version="1.0" encoding="UTF-8"?>
<simulation version="1" type="table">
  <title>Loops that dissolve</title>
  <author>Lifemesh</author>
  <description>Hiroki Sayama’s version of Langton’s loop, from 1998. A loop that is stuck dissolves and frees its place, so life goes on in a closed world.</description>
  <grid width="150" height="100" edges="toroidal"/>
  <parameters>
    <parameter name="rule" value="SDSR-Loop"/>
  </parameters>
  <patterns>
    <pattern name="sdsr loop">
      <row>022222222000000</row>
      <row>217014014200000</row>
      <row>202222220200000</row>
      <row>272000021200000</row>
      <row>212000021200000</row>
      <row>202000021200000</row>
      <row>272000021200000</row>
      <row>212222221222220</row>
      <row>207107107111112</row>
      <row>022222222222220</row>
    </pattern>
  </patterns>
  <insert pattern="sdsr loop" x="68" y="45"/>
</simulation>
