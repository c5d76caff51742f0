<?xml version="1.0" encoding="UTF-8"?>
<simulation version="1" type="ants">
  <title>Finding the trail</title>
  <author>Lifemesh</author>
  <description>Ants leave the violet nest, marking the way home in blue. Once one finds the green food, it marks the way back in amber, and the wandering turns into a road.</description>
  <grid width="100" height="100" edges="finite"/>
  <parameters>
    <parameter name="preset" value="mason"/>
  </parameters>
  <cells>
    <cell x="74" y="74" width="3" height="3" state="nest"/>
    <cell x="24" y="24" width="3" height="3" state="food"/>
  </cells>
</simulation>
