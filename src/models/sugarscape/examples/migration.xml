<?xml version="1.0" encoding="UTF-8"?>
<simulation version="1" type="sugarscape">
  <title>Migration</title>
  <author>Lifemesh</author>
  <description>Far-sighted agents start packed in one corner. They strip the near hill, and set out for the other in waves.</description>
  <grid width="50" height="50" edges="toroidal"/>
  <parameters>
    <parameter name="preset" value="migration"/>
    <parameter name="growBackInterval" value="2"/>
  </parameters>
  <cells>
    <cell x="0" y="30" width="20" height="20" state="agent"/>
  </cells>
</simulation>
