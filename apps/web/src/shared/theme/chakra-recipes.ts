import * as chakra from '@chakra-ui/react/theme';

// Every page loads every recipe in the theme, so it holds only those of the components in use.
// To use another component, add its line here: the build fails, naming the recipe, until you do.

export const chakraRecipes = {
  badge: chakra.badgeRecipe,
  button: chakra.buttonRecipe,
  checkmark: chakra.checkmarkRecipe,
  code: chakra.codeRecipe,
  heading: chakra.headingRecipe,
  icon: chakra.iconRecipe,
  input: chakra.inputRecipe,
  inputAddon: chakra.inputAddonRecipe,
  kbd: chakra.kbdRecipe,
  link: chakra.linkRecipe,
  radiomark: chakra.radiomarkRecipe,
  skeleton: chakra.skeletonRecipe,
  spinner: chakra.spinnerRecipe,
  textarea: chakra.textareaRecipe,
};

export const chakraSlotRecipes = {
  alert: chakra.alertSlotRecipe,
  checkbox: chakra.checkboxSlotRecipe,
  dialog: chakra.dialogSlotRecipe,
  drawer: chakra.drawerSlotRecipe,
  field: chakra.fieldSlotRecipe,
  listbox: chakra.listboxSlotRecipe,
  menu: chakra.menuSlotRecipe,
  numberInput: chakra.numberInputSlotRecipe,
  popover: chakra.popoverSlotRecipe,
  progress: chakra.progressSlotRecipe,
  radioGroup: chakra.radioGroupSlotRecipe,
  select: chakra.selectSlotRecipe,
  status: chakra.statusSlotRecipe,
  switch: chakra.switchSlotRecipe,
  table: chakra.tableSlotRecipe,
  tag: chakra.tagSlotRecipe,
  toast: chakra.toastSlotRecipe,
  tooltip: chakra.tooltipSlotRecipe,
};
