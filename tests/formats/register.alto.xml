<?xml version="1.0" encoding="UTF-8"?>
<alto xmlns="http://www.loc.gov/standards/alto/ns-v4#">
  <Description>
    <MeasurementUnit>pixel</MeasurementUnit>
    <sourceImageInformation><fileName>scan.png</fileName><fileIdentifier>MS 7</fileIdentifier></sourceImageInformation>
  </Description>
  <Styles><TextStyle ID="large" FONTSIZE="14"/></Styles>
  <Tags>
    <OtherTag ID="BT1" LABEL="MainZone" DESCRIPTION="block type MainZone"/>
    <OtherTag ID="LT1" LABEL="HeadingLine" DESCRIPTION="line type HeadingLine"/>
    <NamedEntityTag ID="NE1" LABEL="York" TYPE="place" URI="https://example.org/york"/>
    <NamedEntityTag ID="NE2" LABEL="Leeds" TYPE="place"/>
  </Tags>
  <Layout><Page ID="p7" PHYSICAL_IMG_NR="7" WIDTH="1100" HEIGHT="428" QUALITY="Damaged">
    <PrintSpace HPOS="0" VPOS="0" WIDTH="1100" HEIGHT="428">
      <TextBlock ID="head" HPOS="60" VPOS="70" WIDTH="840" HEIGHT="120" TAGREFS="BT1" STYLEREFS="large">
        <Shape><Polygon POINTS="60 70 900 75 900 190 60 190"/></Shape>
        <TextLine ID="a" HPOS="70" VPOS="80" WIDTH="430" HEIGHT="42" BASELINE="70 110 500 110" TAGREFS="LT1">
          <String ID="w1" CONTENT="of" HPOS="70" VPOS="80" WIDTH="100" HEIGHT="42"/><SP/>
          <String ID="w2" CONTENT="York" HPOS="200" VPOS="80" WIDTH="300" HEIGHT="42" TAGREFS="NE1" LANG="en"/><SP/>
          <String ID="w3" CONTENT="Min" HPOS="400" VPOS="80" WIDTH="100" HEIGHT="42" SUBS_TYPE="HypPart1"/><HYP CONTENT="-"/>
        </TextLine>
      </TextBlock>
      <Illustration ID="seal" HPOS="800" VPOS="300" WIDTH="100" HEIGHT="100" TYPE="stamp"/>
    </PrintSpace>
  </Page></Layout>
</alto>
