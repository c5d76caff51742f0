<?xml version="1.0" encoding="UTF-8"?>
<simulation version="1" type="table">
  <title>Evoloop</title>
  <author>Lifemesh</author>
  <description>Sayama’s loops of 1999 survive collisions in changed form. Run it fast: over some thousands of generations, smaller loops evolve and take over.</description>
  <grid width="200" height="200" edges="toroidal"/>
  <display speed="1000" gridLines="false"/>
  <parameters>
    <parameter name="rule" value="Evoloop"/>
  </parameters>
  <patterns>
    <pattern name="evoloop">
      <row>02222222222222220</row>
      <row>27017017017011112</row>
      <row>21222222222222212</row>
      <row>20200000000000212</row>
      <row>27200000000000212</row>
      <row>21200000000000212</row>
      <row>20200000000000212</row>
      <row>27200000000000212</row>
      <row>21200000000000212</row>
      <row>20200000000000212</row>
      <row>27200000000000272</row>
      <row>21200000000000202</row>
      <row>20200000000000212</row>
      <row>27200000000000272</row>
      <row>21222222222222202</row>
      <row>20710710710410412</row>
      <row>02222222222222250</row>
    </pattern>
  </patterns>
  <insert pattern="evoloop" x="92" y="92"/>
</simulation>
