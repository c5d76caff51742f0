<?xml version="1.0" encoding="UTF-8"?>
<simulation version="1" type="wator">
  <title>Hunting waves</title>
  <author>Lifemesh</author>
  <description>A few fast-breeding sharks meet a sea full of fish. They spread in a ring, and the fish that they miss fill the water behind them again.</description>
  <grid width="180" height="120" edges="toroidal" neighborhood="vonNeumann"/>
  <parameters>
    <parameter name="fishBreed" value="4"/>
    <parameter name="sharkBreed" value="3"/>
    <parameter name="starve" value="3"/>
  </parameters>
  <cells default="fish">
  </cells>
  <patterns>
    <pattern name="pack">
      <row>222</row>
      <row>222</row>
      <row>222</row>
    </pattern>
  </patterns>
  <insert pattern="pack" x="89" y="59"/>
</simulation>
