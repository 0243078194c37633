// The parts of libheif's WebAssembly build that we use. Its own types leave them out.
declare module 'libheif-js/libheif-wasm/libheif-bundle.mjs' {
  type Pointer = number;

  interface Handle {
    readonly $$: { readonly ptr: Pointer };
  }

  interface Channel {
    readonly data: Uint8Array;
    readonly stride: number;
    readonly width: number;
    readonly height: number;
    readonly bits_per_pixel: number;
  }

  export interface HeifImage {
    readonly handle: Handle;
    get_width(): number;
    get_height(): number;
    is_primary(): boolean;
    is_premultiplied_alpha(): boolean;
  }

  export interface Libheif {
    readonly HEAPU8: Uint8Array;
    readonly HeifDecoder: new () => { decode(bytes: Uint8Array): HeifImage[] };
    readonly heif_colorspace_RGB: unknown;
    readonly heif_chroma_interleaved_RGBA: unknown;
    readonly heif_chroma_interleaved_RRGGBBAA_LE: unknown;
    heif_js_decode_image2(handle: Handle, space: unknown, chroma: unknown): Promise<{ channels?: [Channel] }>;
    _malloc(size: number): Pointer;
    _heif_image_handle_get_luma_bits_per_pixel(handle: Pointer): number;
    _heif_image_handle_get_raw_color_profile_size(handle: Pointer): number;
    _heif_image_handle_get_raw_color_profile(error: Pointer, handle: Pointer, out: Pointer): void;
    _heif_image_handle_get_nclx_color_profile(error: Pointer, handle: Pointer, out: Pointer): void;
  }

  export default function createLibheif(): Libheif;
}
