<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Session</name>
    <message numerus="yes">
        <source>Run %Ln step(s)</source>
        <translation>
            <numerusform>Run %Ln step</numerusform>
            <numerusform>Run %Ln steps</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atomarium::AngleSection</name>
    <message numerus="yes">
        <source>Change %1 of %Ln angle(s)</source>
        <translation>
            <numerusform>Change %1 of %Ln angle</numerusform>
            <numerusform>Change %1 of %Ln angles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln angle(s)</source>
        <translation>
            <numerusform>%Ln angle</numerusform>
            <numerusform>%Ln angles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atomarium::ApparatusTool</name>
    <message numerus="yes">
        <source>Deleted %Ln atom(s) that found no room beside it.</source>
        <translation>
            <numerusform>Deleted %Ln atom that found no room beside it.</numerusform>
            <numerusform>Deleted %Ln atoms that found no room beside it.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atomarium::AtomsMenu</name>
    <message numerus="yes">
        <source>Nudge %Ln atom(s)</source>
        <translation>
            <numerusform>Nudge %Ln atom</numerusform>
            <numerusform>Nudge %Ln atoms</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mirror %Ln atom(s)</source>
        <translation>
            <numerusform>Mirror %Ln atom</numerusform>
            <numerusform>Mirror %Ln atoms</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Align %Ln atom(s)</source>
        <translation>
            <numerusform>Align %Ln atom</numerusform>
            <numerusform>Align %Ln atoms</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pin %Ln atom(s)</source>
        <translation>
            <numerusform>Pin %Ln atom</numerusform>
            <numerusform>Pin %Ln atoms</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unpin %Ln atom(s)</source>
        <translation>
            <numerusform>Unpin %Ln atom</numerusform>
            <numerusform>Unpin %Ln atoms</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Heat %Ln atom(s)</source>
        <translation>
            <numerusform>Heat %Ln atom</numerusform>
            <numerusform>Heat %Ln atoms</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cool %Ln atom(s)</source>
        <translation>
            <numerusform>Cool %Ln atom</numerusform>
            <numerusform>Cool %Ln atoms</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Freeze %Ln atom(s)</source>
        <translation>
            <numerusform>Freeze %Ln atom</numerusform>
            <numerusform>Freeze %Ln atoms</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reverse %Ln atom(s)</source>
        <translation>
            <numerusform>Reverse %Ln atom</numerusform>
            <numerusform>Reverse %Ln atoms</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Relax %Ln atom(s)</source>
        <translation>
            <numerusform>Relax %Ln atom</numerusform>
            <numerusform>Relax %Ln atoms</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rotate %Ln atom(s)</source>
        <translation>
            <numerusform>Rotate %Ln atom</numerusform>
            <numerusform>Rotate %Ln atoms</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Link %Ln atom(s)</source>
        <translation>
            <numerusform>Link %Ln atom</numerusform>
            <numerusform>Link %Ln atoms</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unlink %Ln atom(s)</source>
        <translation>
            <numerusform>Unlink %Ln atom</numerusform>
            <numerusform>Unlink %Ln atoms</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hold the angles of %Ln atom(s)</source>
        <translation>
            <numerusform>Hold the angles of %Ln atom</numerusform>
            <numerusform>Hold the angles of %Ln atoms</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove the angles of %Ln atom(s)</source>
        <translation>
            <numerusform>Remove the angles of %Ln atom</numerusform>
            <numerusform>Remove the angles of %Ln atoms</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln atom(s) rigid</source>
        <translation>
            <numerusform>Make %Ln atom rigid</numerusform>
            <numerusform>Make %Ln atoms rigid</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atomarium::EditMenu</name>
    <message numerus="yes">
        <source>Delete %Ln atom(s)</source>
        <translation>
            <numerusform>Delete %Ln atom</numerusform>
            <numerusform>Delete %Ln atoms</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Paste %Ln atom(s)</source>
        <translation>
            <numerusform>Paste %Ln atom</numerusform>
            <numerusform>Paste %Ln atoms</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Duplicate %Ln atom(s)</source>
        <translation>
            <numerusform>Duplicate %Ln atom</numerusform>
            <numerusform>Duplicate %Ln atoms</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atomarium::EraseTool</name>
    <message numerus="yes">
        <source>Erase %Ln atom(s)</source>
        <translation>
            <numerusform>Erase %Ln atom</numerusform>
            <numerusform>Erase %Ln atoms</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atomarium::FillTool</name>
    <message numerus="yes">
        <source>Fill with %Ln atom(s)</source>
        <translation>
            <numerusform>Fill with %Ln atom</numerusform>
            <numerusform>Fill with %Ln atoms</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln species</source>
        <translation>
            <numerusform>%Ln species</numerusform>
            <numerusform>%Ln species</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fill with %Ln stamp(s)</source>
        <translation>
            <numerusform>Fill with %Ln stamp</numerusform>
            <numerusform>Fill with %Ln stamps</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atomarium::Fold</name>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>%Ln more</numerusform>
            <numerusform>%Ln more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atomarium::FullScreenBar</name>
    <message numerus="yes">
        <source>%Ln atom(s)</source>
        <translation>
            <numerusform>%Ln atom</numerusform>
            <numerusform>%Ln atoms</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atomarium::LinkSection</name>
    <message numerus="yes">
        <source>Change %1 of %Ln link(s)</source>
        <translation>
            <numerusform>Change %1 of %Ln link</numerusform>
            <numerusform>Change %1 of %Ln links</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s)</source>
        <translation>
            <numerusform>%Ln link</numerusform>
            <numerusform>%Ln links</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atomarium::LinkTool</name>
    <message numerus="yes">
        <source>Add %Ln link(s)</source>
        <translation>
            <numerusform>Add %Ln link</numerusform>
            <numerusform>Add %Ln links</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cut %Ln link(s)</source>
        <translation>
            <numerusform>Cut %Ln link</numerusform>
            <numerusform>Cut %Ln links</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atomarium::MoleculesPanel</name>
    <message numerus="yes">
        <source>%1 of %Ln kind(s)</source>
        <translation>
            <numerusform>%1 of %Ln kind</numerusform>
            <numerusform>%1 of %Ln kinds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln molecule(s)</source>
        <translation>
            <numerusform>%Ln molecule</numerusform>
            <numerusform>%Ln molecules</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln atom(s)</source>
        <translation>
            <numerusform>%Ln atom</numerusform>
            <numerusform>%Ln atoms</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cluster(s)</source>
        <translation>
            <numerusform>%Ln cluster</numerusform>
            <numerusform>%Ln clusters</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atomarium::PalettePanel</name>
    <message numerus="yes">
        <source>Set %1 to %Ln atom(s)</source>
        <translation>
            <numerusform>Set %1 to %Ln atom</numerusform>
            <numerusform>Set %1 to %Ln atoms</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atomarium::RotateTool</name>
    <message numerus="yes">
        <source>Rotate %Ln atom(s)</source>
        <translation>
            <numerusform>Rotate %Ln atom</numerusform>
            <numerusform>Rotate %Ln atoms</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atomarium::SelectTool</name>
    <message numerus="yes">
        <source>Move %Ln atom(s)</source>
        <translation>
            <numerusform>Move %Ln atom</numerusform>
            <numerusform>Move %Ln atoms</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atomarium::SelectionPage</name>
    <message numerus="yes">
        <source>Change species of %Ln atom(s)</source>
        <translation>
            <numerusform>Change species of %Ln atom</numerusform>
            <numerusform>Change species of %Ln atoms</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Change %1 of %Ln atom(s)</source>
        <translation>
            <numerusform>Change %1 of %Ln atom</numerusform>
            <numerusform>Change %1 of %Ln atoms</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln atom(s)</source>
        <translation>
            <numerusform>%Ln atom</numerusform>
            <numerusform>%Ln atoms</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atomarium::SprayTool</name>
    <message numerus="yes">
        <source>Spray %Ln atom(s)</source>
        <translation>
            <numerusform>Spray %Ln atom</numerusform>
            <numerusform>Spray %Ln atoms</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atomarium::StampShelf</name>
    <message numerus="yes">
        <source>%Ln atom(s)</source>
        <translation>
            <numerusform>%Ln atom</numerusform>
            <numerusform>%Ln atoms</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atomarium::StatusLine</name>
    <message numerus="yes">
        <source>%Ln atom(s)</source>
        <translation>
            <numerusform>%Ln atom</numerusform>
            <numerusform>%Ln atoms</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atomarium::ToolBox</name>
    <message numerus="yes">
        <source>Rotate %Ln atom(s)</source>
        <translation>
            <numerusform>Rotate %Ln atom</numerusform>
            <numerusform>Rotate %Ln atoms</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>atomarium::VelocityTool</name>
    <message numerus="yes">
        <source>Set velocity of %Ln atom(s)</source>
        <translation>
            <numerusform>Set velocity of %Ln atom</numerusform>
            <numerusform>Set velocity of %Ln atoms</numerusform>
        </translation>
    </message>
</context>
</TS>
