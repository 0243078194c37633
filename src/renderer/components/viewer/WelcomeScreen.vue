<script setup lang="ts">
import { Layers } from '@lucide/vue';
import { ref } from 'vue';
import { fileStem } from '@/shared/paths';
import { ask } from '../../bridge';
import { useNotices } from '../../stores/shell/notices';
import CommandButton from '../controls/CommandButton.vue';

const MOST_LISTED = 4;
const notices = useNotices();
const recent = ref<string[]>([]);

const listRecent = async () => (recent.value = (await ask('document:recent')).slice(0, MOST_LISTED));

/** One that has moved leaves the list. */
const open = (path: string) => notices.attempt(() => ask('document:open', path).then(listRecent));

void notices.attempt(listRecent);
</script>

<template>
  <div class="cover welcome">
    <div class="invitation">
      <Layers class="mark" :stroke-width="1.25" />
      <h2>Drop pictures, video or sound here</h2>
      <p class="dim">Each file becomes a layer. Drop the background first, then what goes on top.</p>
      <div class="row">
        <CommandButton id="file.import" class="primary">Import…</CommandButton>
        <CommandButton id="file.open">Open a project…</CommandButton>
        <CommandButton id="help.sample">Try the sample</CommandButton>
      </div>
      <div v-if="recent.length > 0" class="row recent">
        <span class="heading">Recent</span>
        <button v-for="path in recent" :key="path" class="button quiet" :data-tip="path" @click="open(path)">
          <span class="clipped">{{ fileStem(path) }}</span>
        </button>
      </div>
    </div>
  </div>
</template>

<style scoped>
.welcome {
  padding: 24px;
  background: var(--stage);
}

.invitation {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 10px;
  height: 100%;
  overflow: hidden;
  border: 1.5px dashed var(--line);
  border-radius: 14px;
}

svg.mark {
  width: 52px;
  height: 52px;
  color: var(--accent);
}

h2 {
  font-size: 19px;
  font-weight: 600;
}

.row {
  gap: 8px;
  margin-top: 12px;

  & .button {
    height: 32px;
    padding: 0 14px;
  }
}

.recent {
  gap: 2px;

  & .heading {
    margin-right: 8px;
  }

  & .button {
    max-width: 140px;
  }
}
</style>
