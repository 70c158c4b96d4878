import { serveGallery } from '../apps/web/testing/gallery/serve.ts';
import { expect, expectAccessibleInBothSchemes, test } from './support/test.ts';

let gallery: Awaited<ReturnType<typeof serveGallery>>;
test.beforeAll(async () => {
  gallery = await serveGallery();
});
test.afterAll(() => gallery.stop());
test.beforeEach(({ page }) => page.goto(gallery.url));

const button = (page, name) => page.getByRole('button', { name, exact: true });
const exhibit = (page, name) => page.getByRole('region', { name, exact: true });
const expectReported = (page, title, value) =>
  expect(page.getByRole('status', { name: `${title} reported` })).toHaveText(JSON.stringify(value));

async function gapBetween(upper, lower) {
  const [above, below] = [await upper.boundingBox(), await lower.boundingBox()];
  return Math.round(below.y - above.y - above.height);
}

test('fields, choices, indicators and paging', async ({ page }) => {
  await test.step('a field shows one message: required, then error, warning and hint', async () => {
    const name = page.getByRole('textbox', { name: 'Name' });
    const messages = exhibit(page, 'Texts').getByText(/^(An? \w+|Required field)$/);
    await expect(messages).toHaveText(['A hint']);
    await name.focus();
    await name.blur();
    await expect(messages).toHaveText(['Required field']);
    await name.fill('?');
    await expect(messages).toHaveText(['A warning']);
    await name.fill('?!');
    await expect(messages).toHaveText(['An error']);
    await expect(name).toHaveAttribute('aria-invalid', 'true');
  });

  await test.step('a number steps by one and never leaves its bounds', async () => {
    const days = page.getByRole('spinbutton', { name: 'Days' });
    await button(page, 'Increase').click();
    await expectReported(page, 'Numbers', 31);
    await days.press('ArrowDown');
    await expectReported(page, 'Numbers', 30);

    await days.fill('2');
    await expectReported(page, 'Numbers', 10);
    await days.pressSequentially('5');
    await expectReported(page, 'Numbers', 25);

    await days.fill('500');
    await expectReported(page, 'Numbers', 90);
    await days.blur();
    await expect(days).toHaveValue('90');
    await expect(button(page, 'Increase')).toBeDisabled();

    await days.fill('');
    await expectReported(page, 'Numbers', null);
    await expect(exhibit(page, 'Numbers').getByText('Required field')).toBeVisible();
  });

  await test.step('a toggle is 48 px wide and a select lists at most 184 px', async () => {
    const toggle = page.getByRole('switch', { name: 'Protection' });
    await expect(toggle).toHaveAccessibleDescription('Applies the settings');
    await expect(toggle.locator('+ *')).toHaveCSS('width', '48px');
    await expect(page.getByRole('switch', { name: 'Locked' })).toBeDisabled();
    await toggle.press('Space');
    await expect(toggle).toBeChecked();

    await page.getByRole('combobox', { name: 'Folder' }).click();
    await expect(page.getByRole('listbox')).toHaveCSS('height', '184px');
    await expect(page.getByTestId('option-2')).toContainText('Holds 2 emails');
    await page.getByRole('option', { name: 'Folder 2' }).click();
    await expectReported(page, 'Choices', ['folder-2', true]);

    await expect(page.getByRole('combobox', { name: 'Folder' })).toBeFocused();
    await page.keyboard.press('ArrowDown');
    await expect(page.getByRole('listbox')).toBeFocused();
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await expectReported(page, 'Choices', ['folder-3', true]);
  });

  await test.step('each indicator has a word, and each status a colour of its own', async () => {
    const indicators = exhibit(page, 'Indicators');
    await expect(indicators).toContainText('ActivePendingExpiredSuspendedRegularPassedFailed');
    const colours = await indicators
      .locator('.chakra-status__indicator')
      .evaluateAll((dots) => dots.map((dot) => getComputedStyle(dot).backgroundColor));
    expect(new Set(colours).size).toBe(5);
  });

  await test.step('paging starts at 1 by 20, with five buttons from 1536 px and three below', async () => {
    const numbers = page.getByRole('button', { name: /^Page \d/ });
    await expect(page.getByText('1–20 of 195')).toBeVisible();
    await expect(button(page, 'Previous page')).toBeDisabled();
    await page.setViewportSize({ width: 1536, height: 900 });
    await expect(numbers).toHaveText(['1', '2', '3', '4', '5']);
    await page.setViewportSize({ width: 1535, height: 900 });
    await expect(numbers).toHaveText(['1', '2', '3']);

    const perPage = page.getByRole('combobox', { name: 'Per page' });
    expect((await perPage.boundingBox()).width).toBeLessThanOrEqual(6.4 * 16);
    await perPage.click();
    await page.getByRole('option', { name: '50' }).click();
    await button(page, 'Last page').click();
    await expect(page.getByText('151–195 of 195')).toBeVisible();
    await expect(button(page, 'Next page')).toBeDisabled();
  });
});

test('text inputs, tabs and overlays', async ({ page }) => {
  await test.step('text inputs keep their lengths, clear, and show a password', async () => {
    const name = page.getByRole('textbox', { name: 'Name' });
    await expect(name).toHaveAttribute('minlength', '0');
    await expect(button(page, 'Clear')).toBeHidden();
    await name.pressSequentially('123456789');
    await expect(name).toHaveValue('12345678');
    await button(page, 'Clear').click();
    await expect(name).toHaveValue('');
    await expect(name).toBeFocused();

    const password = page.getByRole('textbox', { name: 'Password' });
    await expect(password).toHaveAttribute('minlength', '12');
    await button(page, 'Show password').click();
    await expect(password).toHaveAttribute('type', 'text');
    await button(page, 'Hide password').click();
    await expect(password).toHaveAttribute('type', 'password');
  });

  await test.step('tabs are 128 to 256 px wide and 52 or 42 px high', async () => {
    const regular = page.getByRole('navigation', { name: 'Regular tabs' });
    const compact = page.getByRole('navigation', { name: 'Compact tabs' });
    await expect(regular.getByRole('listitem').nth(0)).toHaveCSS('width', '128px');
    await expect(regular.getByRole('listitem').nth(1)).toHaveCSS('width', '256px');
    await expect(regular.getByRole('listitem').nth(0)).toHaveCSS('height', '52px');
    await expect(compact.getByRole('listitem').nth(0)).toHaveCSS('height', '42px');

    const long = regular.getByRole('link', { name: /^A text/ });
    await long.click();
    await expect(long).toHaveAttribute('aria-current', 'page');
    await expect(compact.getByTestId('bug')).toHaveAttribute('aria-current', 'page');
    await expect(compact.getByTestId('bug').locator('svg')).toHaveCSS('color', 'rgb(153, 25, 25)');
  });

  await test.step('tooltips and popovers keep their widths, 4 px from their trigger', async () => {
    await button(page, 'Tooltip').hover();
    const tooltip = page.getByRole('tooltip');
    await expect(tooltip).toHaveCSS('width', '220px');
    await expect.poll(() => gapBetween(button(page, 'Tooltip'), tooltip)).toBe(4);

    for (const [name, width] of Object.entries({ Short: '180px', Long: '242px' })) {
      const popover = page.getByRole('dialog', { name });
      await button(page, `${name} popover`).click();
      await expect(popover).toHaveCSS('width', width);
      await expect.poll(() => gapBetween(button(page, `${name} popover`), popover)).toBe(4);
      await page.keyboard.press('Escape');
      await expect(popover).toBeHidden();
    }
  });

  await test.step('a toast is 300 px wide at the bottom right, shows once, and closes', async () => {
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    const toasts = page.getByRole('region', { name: 'Notifications' }).getByRole('status');
    await button(page, 'Lasting toast').dblclick();
    await expect(toasts).toHaveText(['Saved']);
    await expect(toasts).toHaveCSS('width', '300px');
    await expect(toasts).toHaveCSS('transition-duration', /^0\.3s(, 0\.3s)*$/);
    await expect.poll(() => toasts.boundingBox()).toMatchObject({ x: 1440 - 16 - 300 });
    expect((await toasts.boundingBox()).y).toBeGreaterThan(750);
    await toasts.click();
    await expect(toasts).toHaveCount(0);
  });
});

test('the chip input', async ({ page, context }) => {
  const input = page.getByRole('textbox', { name: 'Senders' });
  const chips = page.getByRole('list', { name: 'Senders' }).getByRole('listitem');
  await button(page, 'Add senders').click();

  await test.step('splits on delimiters, Enter, paste and blur, and cancel forgets all', async () => {
    await expect(input).toBeFocused();
    await input.pressSequentially('a@x, ;b@x c@x');
    await expect(chips).toHaveText(['a@x', 'b@x']);
    await input.press('Enter');
    await input.evaluate((element) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text', ' d@x\r\ne@x、f@x');
      element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    });
    await input.press('Backspace');
    await button(page, 'Remove b@x').click();
    await input.fill('g@x');
    await input.blur();
    await expect(chips).toHaveText(['a@x', 'c@x', 'd@x', 'e@x', 'g@x']);

    await button(page, 'Cancel').click();
    await expect(button(page, 'Add senders')).toBeFocused();
    await expect(button(page, 'Add senders')).toHaveCSS('border-style', 'dashed');
    await button(page, 'Add senders').click();
    await expect(input).toBeVisible();
    await expect(chips).toHaveCount(0);
  });

  await test.step('marks invalid values, and confirms only with a valid one', async () => {
    await input.fill('nobody,');
    await expect(page.getByText('1 invalid entry: Invalid email address')).toBeVisible();
    await expect(button(page, 'Confirm')).toBeDisabled();
    await expect(chips).toHaveCSS('color', 'rgb(153, 25, 25)');
    await chips.hover();
    await expect(page.getByRole('tooltip')).toHaveText('Invalid email address');

    await input.fill('a@x a@x ');
    await expect(page.getByText(/^2 invalid entries: .*already added/)).toBeVisible();
    await button(page, 'Remove a@x').last().click();
    await input.fill('b@x');
    await button(page, 'Confirm').click();
    await expectReported(page, 'Chips', {
      correct: ['a@x', 'b@x'],
      invalid: [{ value: 'nobody', errorType: 'format' }],
    });
    await expect(chips).toHaveText([/^nobody/]);

    await button(page, 'Remove nobody').click();
    await input.fill('c@x');
    await button(page, 'Confirm').click();
    await expectReported(page, 'Chips', { correct: ['c@x'], invalid: [] });
    await expect(button(page, 'Add senders')).toBeVisible();
  });

  await test.step('waits for an input method to finish', async () => {
    await button(page, 'Add senders').click();
    const browser = await context.newCDPSession(page);
    const text = 'あ@x、い';
    await expect(input).toBeFocused();
    await browser.send('Input.imeSetComposition', { text, selectionStart: 5, selectionEnd: 5 });
    await input.dispatchEvent('keydown', { key: 'Enter', keyCode: 229 });
    await expect(input).toHaveValue(text);
    await expect(chips).toHaveCount(0);
    await browser.send('Input.insertText', { text });
    await expect(chips).toHaveText(['あ@x']);
    await expect(input).toHaveValue('い');
  });
});

test('a toast closes by itself after three seconds', async ({ page }) => {
  await page.clock.install({ time: 0 });
  await page.reload();
  await expect(button(page, 'Error toast')).toBeVisible();
  await page.clock.pauseAt(3_600_000);
  const toast = page.getByRole('status').filter({ hasText: 'An error has occurred' });
  await button(page, 'Error toast').dispatchEvent('click');
  await expect(toast).toHaveAttribute('data-state', 'open');
  await page.clock.runFor(2900);
  await expect(toast).toHaveAttribute('data-state', 'open');
  await page.clock.runFor(700);
  await expect(toast.and(page.locator('[data-state=open]'))).toHaveCount(0);
});

test('every component is accessible in both schemes', async ({ page }) => {
  await page.getByRole('textbox', { name: 'Name' }).fill('?');
  await button(page, 'Add senders').click();
  await page.getByRole('textbox', { name: 'Senders' }).fill('a@x nobody ');
  await button(page, 'Lasting toast').click();
  await button(page, 'Long popover').click();
  await expect(page.getByRole('dialog', { name: 'Long' })).toBeVisible();
  await expectAccessibleInBothSchemes(page);
});
