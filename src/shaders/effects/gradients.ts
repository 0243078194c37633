// Slider tracks that several effects share.
export const HUE_GRADIENT = ['#f00', '#ff0', '#0f0', '#0ff', '#00f', '#f0f', '#f00'];
export const SATURATION_GRADIENT = ['#808080', '#e53935'];
export const VALUE_GRADIENT = ['#000', '#fff'];
