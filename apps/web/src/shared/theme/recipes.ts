import { defineRecipe, defineSlotRecipe } from '@chakra-ui/react';

// The hornet theme's changes to Chakra's recipes. The pixel sizes are part of the product's design.

export const recipes = {
  input: defineRecipe({ base: { _placeholder: { color: 'fg.subtle' } } }),
};

const toastMotion = 'translate 300ms, scale 300ms, opacity 300ms, height 300ms';

export const slotRecipes = {
  tooltip: defineSlotRecipe({ slots: [], base: { content: { maxW: '220px' } } }),
  popover: defineSlotRecipe({
    slots: [],
    base: { content: { width: 'auto', minW: '180px', maxW: '242px' } },
  }),
  select: defineSlotRecipe({ slots: [], base: { content: { maxH: '184px' } } }),
  switch: defineSlotRecipe({
    slots: [],
    // Chakra's track is too faint to be seen when it is off.
    variants: { variant: { solid: { control: { bg: 'fg.subtle/70' } } } },
  }),
  toast: defineSlotRecipe({
    slots: [],
    base: {
      root: {
        width: '300px',
        transition: toastMotion,
        _closed: { transition: toastMotion },
        // White on Chakra's own green and orange is under 4.5:1.
        '&[data-type=success]': { bg: 'success.solid', color: 'success.contrast' },
        '&[data-type=warning]': { bg: 'warning.solid', color: 'warning.contrast' },
        '&[data-type=error]': { bg: 'danger.solid', color: 'danger.contrast' },
      },
      description: { opacity: 1 },
    },
  }),
  table: defineSlotRecipe({
    slots: [],
    variants: {
      size: {
        sm: {
          root: { fontSize: '13px' },
          columnHeader: { px: '3', py: '0', h: '8', fontSize: 'xs', color: 'fg.muted' },
          cell: { px: '3', py: '0', h: 'row' },
        },
      },
    },
  }),
};
