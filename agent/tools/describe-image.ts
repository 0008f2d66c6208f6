import { z } from 'zod';
import { reportPhoto } from '../photos.js';
import { defineProbe, refusal } from './probe.js';

export const describeImage = defineProbe({
  name: 'describe_image',
  description: 'What is recorded about an image: label, kind, site and source.',
  progress: 'Reading an image’s record',
  schema: z.object({ imageId: z.string() }),
  async run({ imageId }, turn) {
    const [image] = await turn.reader.getImages([imageId]);
    if (image) {
      const details = Object.entries(image.details).map(([name, value]) => `, ${name} ${value}`);
      return {
        text: `${image.id}: ${image.modality} image labelled "${image.label}" (${image.diseaseIds.join(', ')})${details.join('')}. Source: ${image.credit}.`,
        summary: 'Read the record of a reference image',
        data: { image },
      };
    }
    if (!(await turn.loadPhoto(imageId))) return refusal('there is no such image.');
    const { modality, notes } = await reportPhoto(turn, { id: imageId, role: 'current' }, undefined);
    return {
      text: `${imageId} is the user's photo, and has no label. Without your own look at it: ${notes.join(' ')}`,
      summary: 'Read the record of a photo',
      data: { image: { id: imageId, modality, notes } },
    };
  },
});
