// Atoms with no inner parts: flat discs, or with PUFFS soft ones, with SPECKS each atom's share
// of the four nearest pixels, or with DROPS what it adds to the field of a melt.

layout(push_constant) uniform Values {
    vec2 size;
    uint colours;
    uint radii;
    float blur;
    float opacity;
    float lastSize;
    float dropReach;
    float smallestDrop;
} values;

// The centre, and the distance from it at which nothing is left.
PASSED(0) vec3 disc;
PASSED(1) vec4 colour;

#ifdef VERTEX
layout(location = 0) in vec2 centre;
layout(location = 1) in uint details;

void main() {
    float radius = floatAt(values.radii + speciesOf(details));
    float grown = radius * mix(1.0, values.lastSize, shareOf(details));
#if defined(PUFFS)
    float edge = max(1.0, grown * (1.0 + values.blur) + 0.5);
#elif defined(DROPS)
    float edge = max(values.smallestDrop, grown) * values.dropReach;
#elif defined(SPECKS)
    float edge = 1.0;
#else
    float edge = radius + 0.5;
#endif
    disc = vec3(centre, edge);
    colour = colourAt(values.colours + shadeOf(details));
    coverBox(centre - edge, centre + edge, values.size);
}
#else
void main() {
    vec2 off = here - disc.xy;
#if defined(PUFFS)
    float softness = clamp(max(2.0 / disc.z, values.blur), 0.01, 1.0);
    float depth = clamp((1.0 - dot(off, off) / (disc.z * disc.z)) / softness, 0.0, 1.0);
    result = ink(colour.rgb, values.opacity * colour.a * depth * depth);
#elif defined(DROPS)
    float depth = max(0.0, 1.0 - dot(off, off) / (disc.z * disc.z));
    result = ink(colour.rgb, colour.a * depth * depth * depth);
#elif defined(SPECKS)
    vec2 share = max(vec2(0.0), 1.0 - abs(off));
    result = ink(colour.rgb, share.x * share.y);
#else
    result = ink(colour.rgb, clamp(disc.z - length(off), 0.0, 1.0));
#endif
}
#endif
