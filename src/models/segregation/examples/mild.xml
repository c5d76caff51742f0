<?xml version="1.0" encoding="UTF-8"?>
<simulation version="1" type="segregation">
  <title>A mild preference</title>
  <author>Lifemesh</author>
  <description>Nobody minds being in a minority, as long as 30% of their neighbours are like them. Even so, three in four neighbours end up alike.</description>
  <grid width="50" height="50" edges="finite" neighborhood="moore"/>
  <parameters>
    <parameter name="threshold" value="30"/>
  </parameters>
  <colors>
    <color state="a" shape="house"/>
    <color state="b" shape="house"/>
  </colors>
  <random seed="1">
    <state name="a" percent="45"/>
    <state name="b" percent="45"/>
  </random>
</simulation>
