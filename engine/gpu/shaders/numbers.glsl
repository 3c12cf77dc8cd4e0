// Angles, random numbers and exact sums.

const float halfTurn = 3.14159265358979;

// Vulkan lets its own sine and cosine be wrong by 0.0005.
vec2 direction(float angle) {
    const float quarters = round(angle * (2.0 / halfTurn));
    const float x = (angle - quarters * 1.5703125) - quarters * 4.83826794897e-4;
    const float xx = x * x;
    const vec2 near = vec2(
        1.0 - xx * (1.0 / 2.0 - xx * (1.0 / 24.0 - xx * (1.0 / 720.0 - xx * (1.0 / 40320.0)))),
        x - x * xx * (1.0 / 6.0 - xx * (1.0 / 120.0 - xx * (1.0 / 5040.0 - xx * (1.0 / 362880.0)))));
    const vec2 turned = (int(quarters) & 1) != 0 ? vec2(-near.y, near.x) : near;
    return (int(quarters) & 2) != 0 ? -turned : turned;
}

float withinHalfATurn(float angle) { return angle - 2.0 * halfTurn * round(angle / (2.0 * halfTurn)); }

vec2 turned(vec2 a, vec2 turn) {
    return vec2(a.x * turn.x - a.y * turn.y, a.x * turn.y + a.y * turn.x);
}

float crossOf(vec2 a, vec2 b) { return a.x * b.y - a.y * b.x; }

uvec2 mixed(uvec2 x, uint bits) {
    x.x += x.y;
    return uvec2(x.x, (x.y << bits | x.y >> (32u - bits)) ^ x.x);
}

// Threefry with 13 rounds, keyed as in engine/support/random.h, so both devices draw alike.
uvec2 randomBits(uint seed, uint stream, uvec2 step, uint index) {
    const uvec2 key = uvec2(seed, stream | step.y << 8u);
    const uint parity = 0x1BD11BDAu ^ key.x ^ key.y;
    uvec2 x = uvec2(index, step.x) + key;
    x = mixed(mixed(mixed(mixed(x, 13u), 15u), 26u), 6u) + uvec2(key.y, parity + 1u);
    x = mixed(mixed(mixed(mixed(x, 17u), 29u), 16u), 24u) + uvec2(parity, key.x + 2u);
    x = mixed(mixed(mixed(mixed(x, 13u), 15u), 26u), 6u) + uvec2(key.x, key.y + 3u);
    return mixed(x, 17u);
}

// Between 0 and 1, and never either.
vec2 uniformOf(uvec2 bits) { return (vec2(bits >> 9u) + 0.5) * (1.0 / 8388608.0); }

vec2 normalOf(uvec2 bits) {
    const vec2 drawn = uniformOf(bits);
    return direction(2.0 * halfTurn * drawn.y) * sqrt(max(0.0, -2.0 * log(drawn.x)));
}

// A sum is kept as one long integer, in digits of 16 bits that span all of a float's range. So it
// is exact, and the order of its terms cannot change a bit. Each digit has 64 bits of room.

// A float as three digits, and the place of the first.
ivec4 digitsOf(float value) {
    const uint bits = floatBitsToUint(value);
    const uint exponent = bits >> 23u & 0xffu;
    const uint mantissa = exponent == 0u ? 0u : (bits & 0x7fffffu) | 0x800000u;
    const uint shift = exponent & 15u;
    const uint upper = mantissa >> (16u - shift);
    const ivec3 digits = ivec3(mantissa << shift & 0xffffu, upper & 0xffffu, upper >> 16u);
    return ivec4(bits >> 31u != 0u ? -digits : digits, exponent >> 4u);
}

void addDigit(uint digit, int value) {
    if (value != 0) {
        const uint before = atomicAdd(control.words[2u * digit], uint(value));
        const int carry = (before + uint(value) < before ? 1 : 0) + (value >> 31);
        if (carry != 0) {
            atomicAdd(control.words[2u * digit + 1u], uint(carry));
        }
    }
}

// For sums with few terms.
void addToSum(uint sum, float value) {
    const ivec4 digits = digitsOf(value);
    addDigit(sum * sumDigits + digits.w, digits.x);
    addDigit(sum * sumDigits + digits.w + 1u, digits.y);
    addDigit(sum * sumDigits + digits.w + 2u, digits.z);
}

// Sums over all atoms are gathered in each group first. All its threads must open and close them.
shared int groupDigits[groupSums * sumDigits];

void openGroupSums() {
    for (uint i = gl_LocalInvocationIndex; i < groupSums * sumDigits; i += groupSize) {
        groupDigits[i] = 0;
    }
    barrier();
}

void addToGroupSum(uint sum, float value) {
    if (value != 0.0 || exceeds(value, 1.0)) {
        const ivec4 digits = digitsOf(value);
        atomicAdd(groupDigits[sum * sumDigits + digits.w], digits.x);
        atomicAdd(groupDigits[sum * sumDigits + digits.w + 1u], digits.y);
        atomicAdd(groupDigits[sum * sumDigits + digits.w + 2u], digits.z);
    }
}

void closeGroupSums() {
    barrier();
    for (uint i = gl_LocalInvocationIndex; i < groupSums * sumDigits; i += groupSize) {
        addDigit(i, groupDigits[i]);
    }
}

// Reads a sum of terms that are not negative, and sets it back to 0.
float takeSum(uint sum) {
    float total = 0.0;
    for (uint place = 0u; place < sumDigits; ++place) {
        const uint word = 2u * (sum * sumDigits + place);
        const float digit = float(control.words[word]) + float(control.words[word + 1u]) * 4294967296.0;
        // In two halves, since ldexp takes no exponent beyond a float's own.
        total += digit > 0.0 ? ldexp(ldexp(digit, 8 * int(place) - 75), 8 * int(place) - 75) : 0.0;
        control.words[word] = 0u;
        control.words[word + 1u] = 0u;
    }
    return total;
}
