<?xml version="1.0" encoding="UTF-8"?>
<simulation version="1" type="fire">
  <title>A spark in the woods</title>
  <author>Lifemesh</author>
  <description>One tree is alight. Near a chance of 0.5 the outcome is hardest to foresee: the fire may die at once, or take the whole wood.</description>
  <grid width="41" height="27" edges="finite" neighborhood="vonNeumann"/>
  <parameters>
    <parameter name="probCatch" value="0.6"/>
  </parameters>
  <colors>
    <color state="tree" value="#2f9e5b" shape="tree"/>
    <color state="burning" value="#ff7a1f" shape="flame"/>
  </colors>
  <cells default="tree">
    <cell x="20" y="13" state="burning"/>
  </cells>
  <patterns>
    <pattern name="spark">
      <row>2</row>
    </pattern>
    <pattern name="clearing">
      <row>000</row>
      <row>000</row>
      <row>000</row>
    </pattern>
  </patterns>
</simulation>
