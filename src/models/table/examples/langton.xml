<?xml version="1.0" encoding="UTF-8"?>
<simulation version="1" type="table">
  <title>Langton’s loop</title>
  <author>Lifemesh</author>
  <description>Christopher Langton’s loop of 1984 carries the instructions for its own shape. It builds a copy in 151 generations, and the colony grows like a coral.</description>
  <grid edges="unbounded"/>
  <parameters>
    <parameter name="rule" value="Langtons-Loops"/>
  </parameters>
  <patterns>
    <pattern name="langton loop">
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
  <insert pattern="langton loop" x="0" y="0"/>
</simulation>
