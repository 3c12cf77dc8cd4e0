#include "ui/render/gpu/pipelines.h"

#include "engine/gpu/shader_compiler.h"
#include "ui/render/drawing.h"

namespace atomarium {
namespace gpu {

/// The text of shaders/`name`.glsl, which CMake builds in.
std::string_view brushShader(std::string_view name);

} // namespace gpu

namespace {

enum class InstanceKind : uint8_t { None, Atom, Band };
enum class Mixing : uint8_t { Replace, Over, Screen, Add };

struct BrushRecipe {
    Brush brush;
    /// A file in shaders/, and the macro that picks its variant.
    const char* shader;
    const char* variant = "PLAIN";
    Surface surface = Surface::Picture;
    Mixing mixing = Mixing::Over;
    InstanceKind instances = InstanceKind::None;
};

constexpr std::array<BrushRecipe, brushCount> brushRecipes{{
    {.brush = Brush::Ground, .shader = "ground", .mixing = Mixing::Replace},
    {.brush = Brush::Patch, .shader = "patch"},
    {.brush = Brush::Bands, .shader = "bands", .instances = InstanceKind::Band},
    {Brush::OldTrails, "old_trails", "PLAIN", Surface::EvenTrails, Mixing::Replace},
    {Brush::Legs, "bands", "LEGS", Surface::EvenTrails, Mixing::Replace, InstanceKind::Band},
    {.brush = Brush::Trails, .shader = "trails"},
    {.brush = Brush::Atoms, .shader = "atoms", .instances = InstanceKind::Atom},
    {.brush = Brush::Dots, .shader = "dots", .instances = InstanceKind::Atom},
    {Brush::Puffs, "dots", "PUFFS", Surface::Picture, Mixing::Over, InstanceKind::Atom},
    {Brush::LightPuffs, "dots", "PUFFS", Surface::Picture, Mixing::Screen, InstanceKind::Atom},
    {Brush::Specks, "dots", "SPECKS", Surface::Specks, Mixing::Add, InstanceKind::Atom},
    {Brush::UsualDensity, "usual_density", "PLAIN", Surface::SpeckTotals, Mixing::Add},
    {.brush = Brush::Density, .shader = "density"},
    {Brush::Drops, "dots", "DROPS", Surface::Specks, Mixing::Add, InstanceKind::Atom},
    {.brush = Brush::Melt, .shader = "melt"},
    {.brush = Brush::Blobs, .shader = "blobs"},
    {Brush::Shrink, "shrink", "PLAIN", Surface::Halo, Mixing::Replace},
    {Brush::Blur, "blur", "PLAIN", Surface::Halo, Mixing::Replace},
    {Brush::Finish, "finish", "PLAIN", Surface::Finished, Mixing::Replace},
    {Brush::FinishWithGlow, "finish", "GLOW", Surface::Finished, Mixing::Replace},
}};

/// Vulkan promises every other use that is made of a format here, but not these two.
void checkCanDraw(const gpu::Context& context) {
    const auto offers = [&](VkFormat format, VkFormatFeatureFlags features) {
        VkFormatProperties properties;
        vkGetPhysicalDeviceFormatProperties(context.physical().handle, format, &properties);
        return (properties.optimalTilingFeatures & features) == features;
    };
    if (!context.canDraw() ||
        !offers(formatOf(Surface::Specks), VK_FORMAT_FEATURE_COLOR_ATTACHMENT_BLEND_BIT) ||
        !offers(trailDepthFormat, VK_FORMAT_FEATURE_DEPTH_STENCIL_ATTACHMENT_BIT |
                                      VK_FORMAT_FEATURE_SAMPLED_IMAGE_BIT)) {
        throw DeviceError(Text::tr("The device {0} cannot draw with 32-bit numbers."),
                          context.info().name);
    }
}

gpu::Owned<VkRenderPass> makeRenderPass(gpu::Context& context, Surface surface, bool clears) {
    const VkImageLayout resting = surface == Surface::Finished
                                      ? VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL
                                      : VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL;
    const auto attachment = [&](VkFormat format) {
        return VkAttachmentDescription{
            .format = format,
            .samples = VK_SAMPLE_COUNT_1_BIT,
            .loadOp = clears ? VK_ATTACHMENT_LOAD_OP_CLEAR : VK_ATTACHMENT_LOAD_OP_LOAD,
            .storeOp = VK_ATTACHMENT_STORE_OP_STORE,
            .stencilLoadOp = VK_ATTACHMENT_LOAD_OP_DONT_CARE,
            .stencilStoreOp = VK_ATTACHMENT_STORE_OP_DONT_CARE,
            .initialLayout = clears ? VK_IMAGE_LAYOUT_UNDEFINED : resting,
            .finalLayout = resting};
    };
    const std::array attachments{attachment(formatOf(surface)), attachment(trailDepthFormat)};
    const VkAttachmentReference colour{0, VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL};
    const VkAttachmentReference depth{1, VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL};
    const VkSubpassDescription subpass{.pipelineBindPoint = VK_PIPELINE_BIND_POINT_GRAPHICS,
                                       .colorAttachmentCount = 1,
                                       .pColorAttachments = &colour,
                                       .pDepthStencilAttachment =
                                           hasDepth(surface) ? &depth : nullptr};

    // A pass waits for all drawing and copying before it, and all that follows waits for the pass.
    constexpr VkPipelineStageFlags inside = VK_PIPELINE_STAGE_ALL_GRAPHICS_BIT;
    constexpr VkPipelineStageFlags outside = inside | VK_PIPELINE_STAGE_TRANSFER_BIT;
    constexpr VkAccessFlags writes =
        VK_ACCESS_COLOR_ATTACHMENT_WRITE_BIT | VK_ACCESS_DEPTH_STENCIL_ATTACHMENT_WRITE_BIT;
    constexpr VkAccessFlags uses = writes | VK_ACCESS_COLOR_ATTACHMENT_READ_BIT |
                                   VK_ACCESS_DEPTH_STENCIL_ATTACHMENT_READ_BIT |
                                   VK_ACCESS_SHADER_READ_BIT;
    const std::array<VkSubpassDependency, 2> order{
        {{VK_SUBPASS_EXTERNAL, 0, outside, inside, writes | VK_ACCESS_TRANSFER_WRITE_BIT, uses},
         {0, VK_SUBPASS_EXTERNAL, inside, outside, writes, uses | VK_ACCESS_TRANSFER_READ_BIT}}};
    return {context, vkCreateRenderPass, vkDestroyRenderPass,
            VkRenderPassCreateInfo{.sType = VK_STRUCTURE_TYPE_RENDER_PASS_CREATE_INFO,
                                   .attachmentCount = hasDepth(surface) ? 2U : 1U,
                                   .pAttachments = attachments.data(),
                                   .subpassCount = 1,
                                   .pSubpasses = &subpass,
                                   .dependencyCount = order.size(),
                                   .pDependencies = order.data()}};
}

gpu::Owned<VkDescriptorSetLayout> makeSetLayout(gpu::Context& context, VkDescriptorType type) {
    const VkDescriptorSetLayoutBinding binding{0, type, 1, brushStages};
    return {context, vkCreateDescriptorSetLayout, vkDestroyDescriptorSetLayout,
            VkDescriptorSetLayoutCreateInfo{.sType =
                                                VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                                            .bindingCount = 1,
                                            .pBindings = &binding}};
}

gpu::Owned<VkShaderModule> compileBrush(gpu::Context& context, const BrushRecipe& recipe,
                                        VkShaderStageFlagBits stage) {
    return gpu::compileShader(
        context, stage,
        fmt::format("#version 450\n#define {}\n#define {}\n{}#line 1\n{}",
                    stage == VK_SHADER_STAGE_VERTEX_BIT ? "VERTEX" : "FRAGMENT", recipe.variant,
                    gpu::brushShader("common"), gpu::brushShader(recipe.shader)));
}

std::vector<VkVertexInputAttributeDescription> attributesOf(InstanceKind kind) {
    if (kind == InstanceKind::Atom) {
        return {{0, 0, VK_FORMAT_R32G32_SFLOAT, offsetof(AtomInstance, x)},
                {1, 0, VK_FORMAT_R32_UINT, offsetof(AtomInstance, details)}};
    }
    if (kind == InstanceKind::Band) {
        return {{0, 0, VK_FORMAT_R32G32B32A32_SFLOAT, offsetof(Band, ends)},
                {1, 0, VK_FORMAT_R32G32_SFLOAT, offsetof(Band, halfWidth)},
                {2, 0, VK_FORMAT_R32_UINT, offsetof(Band, colour)}};
    }
    return {};
}

VkPipelineColorBlendAttachmentState blendingFor(Mixing mixing) {
    VkBlendFactor behind = VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA;
    if (mixing != Mixing::Over) {
        behind =
            mixing == Mixing::Screen ? VK_BLEND_FACTOR_ONE_MINUS_SRC_COLOR : VK_BLEND_FACTOR_ONE;
    }
    return {.blendEnable = mixing == Mixing::Replace ? VK_FALSE : VK_TRUE,
            .srcColorBlendFactor = VK_BLEND_FACTOR_ONE,
            .dstColorBlendFactor = behind,
            .srcAlphaBlendFactor = VK_BLEND_FACTOR_ONE,
            .dstAlphaBlendFactor = behind,
            .colorWriteMask = VK_COLOR_COMPONENT_R_BIT | VK_COLOR_COMPONENT_G_BIT |
                              VK_COLOR_COMPONENT_B_BIT | VK_COLOR_COMPONENT_A_BIT};
}

gpu::Owned<VkPipeline> makeBrush(gpu::Context& context, const BrushRecipe& recipe,
                                 VkPipelineLayout layout, VkRenderPass pass) {
    std::array<gpu::Owned<VkShaderModule>, 2> modules;
    std::array<VkPipelineShaderStageCreateInfo, 2> stages{};
    for (size_t i = 0; i < stages.size(); ++i) {
        const auto stage = i == 0 ? VK_SHADER_STAGE_VERTEX_BIT : VK_SHADER_STAGE_FRAGMENT_BIT;
        modules[i] = compileBrush(context, recipe, stage);
        stages[i] = {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                     .stage = stage,
                     .module = modules[i],
                     .pName = "main"};
    }
    const std::vector attributes = attributesOf(recipe.instances);
    const VkVertexInputBindingDescription binding{
        0,
        static_cast<uint32_t>(recipe.instances == InstanceKind::Atom ? sizeof(AtomInstance)
                                                                     : sizeof(Band)),
        VK_VERTEX_INPUT_RATE_INSTANCE};
    const VkPipelineVertexInputStateCreateInfo input{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
        .vertexBindingDescriptionCount = attributes.empty() ? 0U : 1U,
        .pVertexBindingDescriptions = &binding,
        .vertexAttributeDescriptionCount = static_cast<uint32_t>(attributes.size()),
        .pVertexAttributeDescriptions = attributes.data()};
    const VkPipelineInputAssemblyStateCreateInfo assembly{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
        .topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_STRIP};
    const VkPipelineViewportStateCreateInfo viewport{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO,
        .viewportCount = 1,
        .scissorCount = 1};
    const VkPipelineRasterizationStateCreateInfo raster{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO, .lineWidth = 1};
    const VkPipelineMultisampleStateCreateInfo samples{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
        .rasterizationSamples = VK_SAMPLE_COUNT_1_BIT};
    const VkPipelineDepthStencilStateCreateInfo latestWins{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO,
        .depthTestEnable = VK_TRUE,
        .depthWriteEnable = VK_TRUE,
        .depthCompareOp = VK_COMPARE_OP_GREATER};
    const VkPipelineColorBlendAttachmentState blending = blendingFor(recipe.mixing);
    const VkPipelineColorBlendStateCreateInfo blend{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
        .attachmentCount = 1,
        .pAttachments = &blending};
    const std::array changing{VK_DYNAMIC_STATE_VIEWPORT, VK_DYNAMIC_STATE_SCISSOR};
    const VkPipelineDynamicStateCreateInfo dynamic{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_DYNAMIC_STATE_CREATE_INFO,
        .dynamicStateCount = changing.size(),
        .pDynamicStates = changing.data()};
    const VkGraphicsPipelineCreateInfo info{
        .sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
        .stageCount = stages.size(),
        .pStages = stages.data(),
        .pVertexInputState = &input,
        .pInputAssemblyState = &assembly,
        .pViewportState = &viewport,
        .pRasterizationState = &raster,
        .pMultisampleState = &samples,
        .pDepthStencilState = hasDepth(recipe.surface) ? &latestWins : nullptr,
        .pColorBlendState = &blend,
        .pDynamicState = &dynamic,
        .layout = layout,
        .renderPass = pass};
    VkPipeline pipeline = VK_NULL_HANDLE;
    context.check(
        vkCreateGraphicsPipelines(context.device(), VK_NULL_HANDLE, 1, &info, nullptr, &pipeline));
    return {context.device(), pipeline, vkDestroyPipeline};
}

} // namespace

VkFormat formatOf(Surface surface) {
    if (surface == Surface::Specks || surface == Surface::SpeckTotals) {
        // Sixteen bits would stop counting at 2,048 atoms.
        return VK_FORMAT_R32G32B32A32_SFLOAT;
    }
    return surface == Surface::Finished || hasDepth(surface) ? VK_FORMAT_B8G8R8A8_UNORM
                                                             : VK_FORMAT_R16G16B16A16_SFLOAT;
}

Pipelines::Pipelines(gpu::Context& context)
    : sampler(context, vkCreateSampler, vkDestroySampler,
              VkSamplerCreateInfo{.sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO}),
      tablesLayout(makeSetLayout(context, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER)),
      sourceLayout(makeSetLayout(context, VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER)) {
    checkCanDraw(context);
    const std::array<VkDescriptorSetLayout, 3> sets{tablesLayout, sourceLayout, sourceLayout};
    const VkPushConstantRange values{brushStages, 0, 2 * sizeof(float) + sizeof(BrushValues)};
    layout = {context, vkCreatePipelineLayout, vkDestroyPipelineLayout,
              VkPipelineLayoutCreateInfo{.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                                         .setLayoutCount = sets.size(),
                                         .pSetLayouts = sets.data(),
                                         .pushConstantRangeCount = 1,
                                         .pPushConstantRanges = &values}};
    for (size_t i = 0; i < surfaceCount; ++i) {
        for (const bool clears : {false, true}) {
            passes_[i][clears ? 1 : 0] = makeRenderPass(context, static_cast<Surface>(i), clears);
        }
    }
    for (const BrushRecipe& recipe : brushRecipes) {
        pipelines_[static_cast<size_t>(recipe.brush)] =
            makeBrush(context, recipe, layout, passOn(recipe.surface));
    }
}

} // namespace atomarium
