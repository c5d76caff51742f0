<?xml version="1.0" encoding="UTF-8"?>
<simulation version="1" type="ants">
  <title>Round the garden walls</title>
  <author>Lifemesh</author>
  <description>Two patches of berries lie behind walls. Draw a wall across the road, and watch the ants find another.</description>
  <grid width="56" height="36" edges="finite"/>
  <parameters>
    <parameter name="preset" value="mason"/>
    <parameter name="ants" value="200"/>
    <parameter name="evaporation" value="0.01"/>
  </parameters>
  <colors>
    <color state="food" image="data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAoAAAAKCAYAAACNMs+9AAAAP0lEQVR42mNgQAK2dzL+gzCMzYAPICvGCj4Y+//HhrEq+v9yBX7F2CSRNaEoxGUaTutxmkaSZ3A5AW844lIEACQXh0cJ+V8QAAAAAElFTkSuQmCC"/>
    <color state="nest" shape="house"/>
  </colors>
  <cells>
    <cell x="18" y="8" width="2" height="20" state="obstacle"/>
    <cell x="34" y="0" width="2" height="14" state="obstacle"/>
    <cell x="34" y="22" width="2" height="14" state="obstacle"/>
  </cells>
  <patterns>
    <pattern name="nest">
      <row>22</row>
      <row>22</row>
    </pattern>
    <pattern name="berries">
      <row>33</row>
      <row>33</row>
    </pattern>
  </patterns>
  <insert pattern="nest" x="6" y="17"/>
  <insert pattern="berries" x="48" y="6"/>
  <insert pattern="berries" x="46" y="28"/>
</simulation>
