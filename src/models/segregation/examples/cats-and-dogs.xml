<?xml version="1.0" encoding="UTF-8"?>
<simulation version="1" type="segregation">
  <title>Cats among dogs</title>
  <author>Lifemesh</author>
  <description>There are three dogs to each cat, and all want 40% of their neighbours alike. The cats must move far more, and end in tight clusters.</description>
  <grid width="32" height="22" edges="finite" neighborhood="moore"/>
  <parameters>
    <parameter name="threshold" value="40"/>
  </parameters>
  <colors>
    <color state="a" image="data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAoAAAAKCAYAAACNMs+9AAAAVElEQVR42mNggIK8Ff//Y8MweQbtpJP/QRiXQpg86QpBQEFBC64AxifPRGTPwACyZ2Bq4L6GWQfCMMUM6ADZNGRTGbABkOQ14xwwBgEGfACmEF0cAM0i0efDh60mAAAAAElFTkSuQmCC"/>
    <color state="b" image="data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAoAAAAKCAYAAACNMs+9AAAAQUlEQVR42mNgAIKv8+T/M+AAKHIgDjbFGOIwAVyYKEVwxTAGDODioyhUUND6j4uPYfU14xwwxmk1VTyENcxwKQIAlXzWp4D8nIQAAAAASUVORK5CYII="/>
  </colors>
  <random seed="2">
    <state name="a" count="450"/>
    <state name="b" count="150"/>
  </random>
</simulation>
