<?xml version="1.0" encoding="UTF-8"?>
<simulation version="1" type="volcano">
  <title>Spark</title>
  <author>Lifemesh</author>
  <description>A scenario with one fault, which its name tells.</description>
  <grid width="3" height="2"/>
  <parameters>
    <parameter name="probCatch" value="0.55"/>
  </parameters>
  <cells default="tree">
    <cell x="1" y="1" state="burning"/>
  </cells>
</simulation>
