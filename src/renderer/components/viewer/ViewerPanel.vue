<script setup lang="ts">
import { useDocument } from '../../stores/document/document';
import { usePanels } from '../../stores/shell/panels';
import { useScopes } from '../../stores/viewer/scopes';
import ScopesPanel from '../scopes/ScopesPanel.vue';
import NoticeStack from './NoticeStack.vue';
import VariantStrip from './VariantStrip.vue';
import ViewerBar from './ViewerBar.vue';
import ViewerStage from './ViewerStage.vue';
import WelcomeScreen from './WelcomeScreen.vue';

const doc = useDocument();
const panels = usePanels();
const scopes = useScopes();
</script>

<template>
  <div class="panel">
    <div class="pictures">
      <div class="stage">
        <ViewerStage />
        <WelcomeScreen v-if="doc.isEmpty" />
      </div>
      <ScopesPanel v-if="scopes.isOpen && !doc.isEmpty" />
      <NoticeStack />
    </div>
    <VariantStrip v-if="panels.showsVariants && !doc.isEmpty" />
    <ViewerBar />
  </div>
</template>

<style scoped>
.panel {
  display: flex;
  flex-direction: column;
  height: 100%;
}

.pictures {
  position: relative;
  display: flex;
  flex: 1;
  min-height: 0;
}

.stage {
  position: relative;
  flex: 1;
  min-width: 0;
}
</style>
