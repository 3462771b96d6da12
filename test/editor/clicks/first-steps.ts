import { clickThrough } from '../support/clicks';

clickThrough('In an empty folder, the side bar offers to start a campaign', {}, async (editor) => {
  await editor.page.getByRole('tab', { name: 'Paravent' }).click();
  await editor.page.getByRole('button', { name: 'New Campaign' }).waitFor();
  await editor.screenshot('first-steps-welcome');
});
