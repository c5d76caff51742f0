<?xml version="1.0" encoding="UTF-8"?>
<simulation version="1" type="async-life">
  <title>Gossiping cells</title>
  <author>Lifemesh</author>
  <description>Each cell knows only what its neighbours last told it, and messages arrive in any order. The still lifes stay as they are until the unrest from the middle reaches them.</description>
  <grid width="96" height="64" edges="finite"/>
  <parameters>
    <parameter name="scheme" value="actors"/>
  </parameters>
  <random seed="2" x="40" y="24" width="16" height="16">
    <state name="alive" percent="45"/>
  </random>
  <patterns>
    <pattern name="block">
      <row>11</row>
      <row>11</row>
    </pattern>
    <pattern name="beehive">
      <row>0110</row>
      <row>1001</row>
      <row>0110</row>
    </pattern>
  </patterns>
  <insert pattern="block" x="14" y="12"/>
  <insert pattern="block" x="80" y="50"/>
  <insert pattern="beehive" x="78" y="11"/>
  <insert pattern="beehive" x="13" y="49"/>
</simulation>
