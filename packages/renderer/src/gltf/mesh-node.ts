import { type Document, type Material, type Node, TextureInfo } from "@gltf-transform/core";
import { KHRMaterialsUnlit } from "@gltf-transform/extensions";
import { encode } from "fast-png";
import { Color, MeshStandardMaterial, RepeatWrapping, type Texture } from "three";
import { ColorRamp } from "../raycast/color-ramp.js";
import { grayImageOf } from "../scene/gray-texture.js";
import type { SurfaceMaterial } from "../scene/materials.js";
import type { Surface } from "../scene/meshes.js";
import { floatAccessor } from "./accessor.js";

/** A mesh of the scene graph, in its present pose. */
export function meshNode(document: Document, { mesh }: Surface, name: string): Node {
  const { geometry, material, position, quaternion } = mesh;
  const primitive = document
    .createPrimitive()
    .setAttribute("POSITION", floatAccessor(document, "VEC3", geometry.getAttribute("position").array))
    .setAttribute("NORMAL", floatAccessor(document, "VEC3", geometry.getAttribute("normal").array))
    .setMaterial(gltfMaterial(document, material).setName(name));
  if (material.map)
    primitive.setAttribute("TEXCOORD_0", floatAccessor(document, "VEC2", geometry.getAttribute("uv").array));
  if (geometry.index) primitive.setIndices(document.createAccessor().setArray(Uint16Array.from(geometry.index.array)));
  return document
    .createNode(name)
    .setMesh(document.createMesh(name).addPrimitive(primitive))
    .setTranslation(position.toArray())
    .setRotation(quaternion.toArray());
}

function gltfMaterial(document: Document, source: SurfaceMaterial): Material {
  const material = document.createMaterial().setMetallicFactor(0);
  if (source instanceof MeshStandardMaterial)
    material.setMetallicFactor(source.metalness).setRoughnessFactor(source.roughness);
  else
    material.setExtension(KHRMaterialsUnlit.EXTENSION_NAME, document.createExtension(KHRMaterialsUnlit).createUnlit());
  const { color, map } = source;
  if (!map) return material.setBaseColorFactor([color.r, color.g, color.b, 1]);

  material.setBaseColorTexture(document.createTexture().setMimeType("image/png").setImage(bake(source, map)));
  const wrap = TextureInfo.WrapMode[map.wrapS === RepeatWrapping ? "REPEAT" : "CLAMP_TO_EDGE"];
  if (wrap) material.getBaseColorTextureInfo()?.setWrapS(wrap).setWrapT(wrap);
  return material;
}

/** A glTF texture cannot brighten a colour, as an icon's shine does, so the colour goes into the image. */
function bake(material: SurfaceMaterial, map: Texture): Uint8Array {
  const { width, height, values } = grayImageOf(map);
  const ramp = ColorRamp.of(material);
  const color = new Color();
  const data = new Uint8Array(3 * values.length);
  for (const [texel, value] of values.entries()) {
    const hex =
      material instanceof MeshStandardMaterial
        ? color.copy(material.color).multiplyScalar(value).getHex()
        : ramp.under(value);
    data.set([hex >> 16, (hex >> 8) & 255, hex & 255], 3 * texel);
  }
  return encode({ width, height, data, channels: 3 });
}
