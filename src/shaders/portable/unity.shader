// Made by Keystack.
Shader "Keystack/$TITLE"
{
  Properties
  {
    [PerRendererData] _MainTex ("Texture", 2D) = "white" {}
    $PROPERTIES
  }
  SubShader
  {
    Tags { "Queue" = "Transparent" "RenderType" = "Transparent" "IgnoreProjector" = "True" "PreviewType" = "Plane" }
    Cull Off
    ZWrite Off
    Blend SrcAlpha OneMinusSrcAlpha, One OneMinusSrcAlpha
    Pass
    {
      CGPROGRAM
      #pragma target 3.5
      #pragma vertex vert
      #pragma fragment frag
      #include "UnityCG.cginc"

      Texture2D _MainTex;
      SamplerState sampler_MainTex;
      float4 _MainTex_ST;
      $VARIABLES

      float4 displayColor(float4 color);

      $LOOK

      // The look works on display values. In a linear project Unity hands over light, and wants light back.
      #ifdef UNITY_COLORSPACE_GAMMA
      float4 displayColor(float4 color) { return color; }
      float4 projectColor(float4 color) { return color; }
      #else
      float4 displayColor(float4 color) { return float4(fromLinearLight(color.rgb), color.a); }
      float4 projectColor(float4 color) { return float4(toLinearLight(color.rgb), color.a); }
      #endif

      struct Varyings
      {
        float4 position : SV_POSITION;
        float2 uv : TEXCOORD0;
        float4 tint : COLOR;
      };

      Varyings vert(float4 vertex : POSITION, float2 uv : TEXCOORD0, float4 tint : COLOR)
      {
        Varyings result;
        result.position = UnityObjectToClipPos(vertex);
        result.uv = uv * _MainTex_ST.xy + _MainTex_ST.zw;
        result.tint = tint;
        return result;
      }

      float4 frag(Varyings given) : SV_Target
      {
        return projectColor(applyLook(displayColor(_MainTex.Sample(sampler_MainTex, given.uv)))) * given.tint;
      }
      ENDCG
    }
  }
}
