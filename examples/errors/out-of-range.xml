<?xml version="1.0" encoding="UTF-8"?>
<simulation version="1" type="fire">
  <title>Spark</title>
  <author>Lifemesh</author>
  <description>A scenario with one fault, which its name tells.</description>
  <grid width="3" height="2"/>
  <parameters>
    <parameter name="probCatch" value="1.5"/>
  </parameters>
  <cells default="tree">
    <cell x="1" y="1" state="burning"/>
  </cells>
</simulation>
