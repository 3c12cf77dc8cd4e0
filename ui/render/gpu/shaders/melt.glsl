// Turns the field of melted atoms into glossy bodies, as melted_bodies.cpp does.

layout(push_constant) uniform Values {
    vec2 size;
    float level;
    float relief;
    float opacity;
} values;

#ifdef VERTEX
void main() { coverAll(); }
#else
// At the picture's edge, it takes the one neighbour that there is.
float slopeAlong(ivec2 way) {
    ivec2 low = max(pixel - way, ivec2(0));
    ivec2 high = min(pixel + way, textureSize(firstSource, 0) - 1);
    return (texelFetch(firstSource, high, 0).a - texelFetch(firstSource, low, 0).a) /
           max(1.0, distance(vec2(low), vec2(high)));
}

void main() {
    vec4 field = texelFetch(firstSource, pixel, 0);
    if (field.a < 1e-4) {
        discard;
    }
    vec2 slope = vec2(slopeAlong(ivec2(1, 0)), slopeAlong(ivec2(0, 1)));
    vec3 normal = normalize(vec3(-values.relief / field.a * slope, 1.0));
    float lit = max(0.0, dot(normal, vec3(-0.45, -0.55, 0.7)));
    float shine = pow(max(1e-3, dot(normal, vec3(-0.244, -0.298, 0.923))), 32.0);
    float rim = (1.0 - normal.z) * (1.0 - normal.z);
    vec3 matt = field.rgb / field.a * (0.4 + 0.72 * lit + 0.9 * rim);
    float depth = (field.a - values.level) / sqrt(dot(slope, slope) + 1e-12);
    result = ink(clamp(mix(matt, vec3(1.0), 0.55 * shine), 0.0, 1.0), values.opacity * cover(depth));
}
#endif
