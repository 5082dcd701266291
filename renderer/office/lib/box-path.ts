export const BOXES_PATH = '/inventory/boxes';

export const boxPath = (id: number) => `${BOXES_PATH}/${id}`;
