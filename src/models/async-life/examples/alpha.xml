<?xml version="1.0" encoding="UTF-8"?>
<simulation version="1" type="async-life">
  <title>Almost in step</title>
  <author>Lifemesh</author>
  <description>Each cell misses one update in eight, and the soup never settles. Raise alpha past about 0.91, and it freezes as ordinary Life does.</description>
  <grid width="120" height="80" edges="toroidal"/>
  <parameters>
    <parameter name="scheme" value="alpha"/>
    <parameter name="alpha" value="0.875"/>
  </parameters>
  <random seed="1">
    <state name="alive" percent="50"/>
  </random>
</simulation>
